// The command opens what the page saves, with code of its own. Both are held to the same cases.

import { readFileSync } from 'node:fs';

import { expect, test } from '@playwright/test';

import { compose, newProject } from '../../www/project/layers.js';

test('a text gets the layers that it gets in the command', () => {
  for (const { text, step, revealed, settings, shown } of JSON.parse(
    readFileSync('tests/samples/layers.json'),
  )) {
    const files = new Map([['a.pov', text.join('\n')]]);
    const scene = compose(newProject({ main: 'a.pov', files, step: step - 1, revealed }));
    expect(scene.settings).toEqual(settings);
    expect(scene.files.get('a.pov').split('\n').slice(-shown.length)).toEqual(shown);
  }
});
