// While no scene is open, the course has the page. It is loaded when it is first shown.

import { byId } from '../dom.js';
import { showHelp } from '../panels/help.js';
import { helpInAddress } from '../project/address.js';
import { warmDecoder } from '../project/decoding.js';
import { complain, project, session } from '../state.js';

export function mountCourse() {
  const page = byId('course', HTMLElement);
  let [visit, last] = [new AbortController(), project.now];
  session.watch(['opened'], ({ opened }) => {
    visit.abort();
    page.hidden = opened === 0 || project.now.main !== '';
    if (page.hidden) return void (last = project.now);
    const { signal } = (visit = new AbortController());
    import('./page.js').then(({ draw }) => draw(page, last, signal)).catch(complain);
    // Whatever is opened from here may be a file.
    session.watch(['abilities'], warmDecoder, signal);
    const topic = helpInAddress();
    if (topic !== null) showHelp(topic);
  });
}
