import { BLUE, GREEN, RED, expect, flat, test } from './support.js';

/** 64 MB. */
const smallMemory = (asked) => ({ ...asked, maximum: 1024 });

test('exhausted memory while reading gives a message and a fresh engine, and no repeat on reload', async ({
  app,
  host,
  page,
}) => {
  host.limitMemory('coordinator', smallMemory);
  await app.openScene(flat(RED));
  await app.type('#for (N, 1, 4000000) sphere { N * x, 1 } #end');
  await expect(app.messages).toContainText('has been restarted');
  await app.hasStored('4000000');
  await page.reload();
  await expect(app.messages).toContainText('failed on this scene last time');
  await expect(app.editor).toContainText('4000000');
  await app.type(flat(GREEN));
  await app.shows(GREEN);
  await expect(app.messages).toBeEmpty();
});

test('exhausted memory in a tracing thread is noticed too', async ({ app, host, page }) => {
  host.limitMemory('coordinator', smallMemory);
  await app.openScene(flat(BLUE), 'size=4096x4096&aa=off', 'error');
  await expect(app.messages).toContainText('has been restarted');
  await page.getByLabel('Size').selectOption('320 × 240');
  await app.shows(BLUE);
});

const nested = (depth, open, middle, close) => open.repeat(depth) + middle + close.repeat(depth);
const DEEP = {
  parentheses: (depth) => `#declare A = ${nested(depth, '(', '1', ')')};`,
  unions: (depth) => nested(depth, 'union { sphere { 5 * z, 1 } ', '', '}'),
  differences: (depth) => nested(depth, 'difference { ', 'sphere { 5 * z, 2 }', ' sphere { 3 * z, 0.5 } }'),
  pigments: (depth) =>
    `sphere { 5 * z, 2 pigment { ${nested(depth / 5, 'bozo pigment_map { [0 ', 'rgb 1', '] [1 rgb 0] }')} } }`,
  macros: (depth) => `#macro Down(N) #if (N > 0) Down(N - 1) #end #end Down(${5 * depth})`,
};

for (const [name, scene] of Object.entries(DEEP)) {
  test(`${name} near the limit fit a worker's stack, and far past it are refused at their line`, async ({
    app,
    host,
  }) => {
    await app.openScene(scene(190), 'size=16x12');
    host.files.set('deep.pov', scene(2000));
    await app.follow('url=deep.pov', 'error');
    await expect(app.messages).toContainText(/line 1.*(passes the limit|nested too deeply)/);
  });
}

test('500 edits in a row do not grow memory', async ({ app, host, page }) => {
  await app.watchMemory();
  host.files.set('scenes/padding.inc', `// ${'padding '.repeat(12_000)}`);
  // Each edit makes about a megabyte of scene and film, so a leak would take hundreds.
  await app.openScene(`// \n${flat(RED)}#include "padding.inc"`, 'size=256x192&aa=off&threads=2');
  const devtools = await page.context().newCDPSession(page);
  const measure = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize + (await app.engineBytes());
  };
  const edit = async (count) => {
    const root = document.documentElement;
    for (let index = 0; index < count; index++) {
      await new Promise((resolve) => {
        const observer = new MutationObserver(
          () => root.dataset.state === 'done' && resolve(observer.disconnect()),
        );
        observer.observe(root, { attributeFilter: ['data-state'] });
        document.execCommand(index % 2 ? 'delete' : 'insertText', false, 'a');
      });
    }
  };
  await app.editor.press('End');
  await page.evaluate(edit, 20);
  const before = await measure();
  await page.evaluate(edit, 500);
  expect((await measure()) - before).toBeLessThan(16 * 2 ** 20);
});

test('a scene of several megabytes opens and can be edited', async ({ app }) => {
  const triangles = Array.from(
    { length: 100_000 },
    (_, n) => `triangle { <${n}, 9, 5>, <${n}.5, 9, 5>, <${n}, 9.5, 5> }\n`,
  );
  await app.openScene(flat(RED) + triangles.join(''));
  await expect(app.editor).toContainText('triangle');
  await app.editor.press('Control+End');
  await app.page.keyboard.insertText(flat(GREEN));
  await app.shows(GREEN);
});

test('a huge text is rendered at once, and shown when asked for', async ({ app }) => {
  await app.openScene(flat(RED) + `// ${'long '.repeat(20)}\n`.repeat(100_000));
  await app.shows(RED);
  await expect(app.editor).toBeHidden();
  await app.button('Show the text').click();
  await expect(app.editor).toContainText('background');
});
