// Starts the page.

import { mountClassroom } from './classroom/mount.js';
import { mountCourse } from './course/mount.js';
import { isolate, keepForOffline, whenVisible } from './hosting.js';
import { mountAspectAdvice } from './panels/aspect.js';
import { mountBar } from './panels/bar.js';
import { mountConvergence } from './panels/convergence.js';
import { mountDivider } from './panels/divider.js';
import { mountDropping } from './panels/dropping.js';
import { mountEditor } from './panels/editor.js';
import { mountMessages } from './panels/messages.js';
import { mountPanorama } from './panels/panorama.js';
import { mountPicture } from './panels/picture.js';
import { mountPresets } from './panels/presets.js';
import { mountSettings } from './panels/settings.js';
import { mountSide } from './panels/side.js';
import { mountStatus } from './panels/status.js';
import { mountTabs } from './panels/tabs.js';
import { mountTimeline } from './panels/timeline.js';
import { mountUndoing } from './panels/undoing.js';
import { embeddedPanes, followAddress, threadsInAddress } from './project/address.js';
import { resumeAddress } from './project/unsaved.js';
import { startRendering } from './rendering.js';
import { session } from './state.js';

if (embeddedPanes) {
  document.documentElement.dataset.embed = embeddedPanes.join(' ');
  await whenVisible();
} else {
  resumeAddress();
}
await isolate();

session.set({ threads: threadsInAddress() });
startRendering();
followAddress();

mountBar();
mountUndoing();
mountPresets();
mountPicture();
mountPanorama();
mountConvergence();
mountTimeline();
mountStatus();
mountMessages();
mountTabs();
mountEditor();
mountDivider();
mountDropping();
mountSide();
mountClassroom();
mountSettings();
mountAspectAdvice();
mountCourse();
keepForOffline();
