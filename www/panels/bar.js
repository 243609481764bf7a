// The bar along the top: what is done with a whole project.

import { button, byId, element, icon, iconButton, placeUnder } from '../dom.js';
import { embeddedPanes, go } from '../project/address.js';
import { toFragment } from '../project/link.js';
import { chooseFiles, openFiles } from '../project/opening.js';
import { saveExr, saveLight, savePicture } from '../project/pictures.js';
import { saveScene, saveZip } from '../project/saving.js';
import { complain, project } from '../state.js';
import { showGallery } from './gallery.js';
import { showHelp } from './help.js';
import { sceneLink } from './scene-link.js';
import { showShare } from './share.js';

export function mountBar() {
  const bar = byId('bar', HTMLElement);
  if (embeddedPanes) {
    byId('status', HTMLElement).append(wholeAppLink());
    return;
  }
  const name = bar.querySelector('h1');
  name?.append(Object.assign(sceneLink('', ...name.childNodes), { title: 'The course' }));
  const course = action(
    'Course',
    'M10 5.5C8 4 5.5 3.8 2.5 4v11c3-.2 5.5 0 7.5 1.5 2-1.5 4.5-1.7 7.5-1.5V4c-3-.2-5.5 0-7.5 1.5v11',
    () => go(''),
  );
  const [save, saving] = saveMenu();
  const share = button('Share', () => showShare().catch(complain), 'primary');
  course.classList.add('to-course');
  for (const control of [course, save, share]) control.classList.add('needs-scene');
  bar.append(
    course,
    action('Examples', 'M3 3h6v6H3zM11 3h6v6h-6zM3 11h6v6H3zM11 11h6v6h-6z', showGallery),
    action('New', 'M11 2.5H5v15h10V6.5zM10 9v5M7.5 11.5h5', () => go('example=examples/blank')),
    action('Open', 'M2.5 16V4h5l2 2h8v10z', () => chooseFiles(openFiles)),
    save,
    saving,
    iconButton(
      'Help',
      'M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15M7.8 8a2.2 2.2 0 113.3 1.9c-.7.4-1.1.8-1.1 1.6M10 14v.1',
      () => showHelp(),
    ),
    element('span', { className: 'spacer' }),
    share,
  );
  addEventListener('keydown', (event) => {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey) || !project.now.main) return;
    event.preventDefault();
    saveScene().catch(complain);
  });
}

/**
 * @param {string} label
 * @param {string} path
 * @param {(() => unknown) | null} onclick
 */
function action(label, path, onclick) {
  const text = element('span', { className: 'label' }, label);
  return element('button', { type: 'button', className: 'bare', title: label, onclick }, icon(path), text);
}

function saveMenu() {
  const opener = action('Save', 'M10 3v10M6 9.5l4 4 4-4M3.5 17h13', null);
  const menu = element('div', { className: 'menu', popover: 'auto' });
  /** @type {(title: string, detail: string, save: () => Promise<void>) => HTMLElement} */
  const item = (title, detail, save) => {
    const onclick = () => {
      menu.hidePopover();
      save().catch(complain);
    };
    return element(
      'button',
      { type: 'button', className: 'bare', onclick },
      title,
      element('small', {}, detail),
    );
  };
  menu.append(
    item('Scene', 'Its text, or a zip if it has several files', saveScene),
    item('Scene and settings', 'A zip that opens here just as it is now', saveZip),
    item('Picture', 'A plain PNG', savePicture),
    item('Picture with its scene', 'A PNG from which anyone can open your files', () =>
      savePicture({ withScene: true }),
    ),
    item('Values', 'A PFM of unclipped light, or of distances in the depth view', saveLight),
    item('OpenEXR', 'The same values, as Mitsuba and Nori save them', saveExr),
  );
  opener.popoverTargetElement = menu;
  menu.onbeforetoggle = () => placeUnder(opener, menu);
  return [opener, menu];
}

/** It follows edits, since an embedded page keeps no drafts. */
function wholeAppLink() {
  const link = element(
    'a',
    { target: '_blank', rel: 'noopener', className: 'whole-app' },
    'Open in Chalklight',
  );
  project.watchAll(async (now) => {
    const fragment = now.main && (await toFragment(now));
    if (now === project.now) link.href = `#${fragment}`;
  });
  return link;
}
