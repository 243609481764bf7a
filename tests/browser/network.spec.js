// Other origins, logins and cuts.

import { BLUE, BUILD, FOREVER, GREEN, RED, WELCOME, expect, flat, test } from './support.js';

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('a scene on another origin brings its include files, and gets no cookies', async ({
    app,
    context,
  }) => {
    const origin = 'https://scenes.test';
    const files = { '/a.pov': '#include "tint.inc"', '/tint.inc': flat(GREEN), '/closed.pov': flat(BLUE) };
    const cookies = [];
    await context.addCookies([
      { name: 'session', value: 'secret', url: origin, sameSite: 'None', secure: true },
    ]);
    await context.route(`${origin}/**`, async (route, request) => {
      const { pathname } = new URL(request.url());
      cookies.push((await request.allHeaders()).cookie);
      const headers = { 'Access-Control-Allow-Origin': pathname === '/closed.pov' ? origin : '*' };
      await route.fulfill({ body: files[pathname], headers });
    });
    await app.open(`url=${origin}/a.pov&size=8x6`);
    await app.shows(GREEN);
    await expect(app.button('tint.inc')).toBeVisible();
    expect(cookies).toEqual([undefined, undefined]);
    await app.follow(`url=${origin}/closed.pov`, 'error');
    await expect(app.messages).toContainText('does not let other pages read it');
  });

  test("behind a login the site's own files get its cookie, and no other folder does", async ({
    app,
    host,
    context,
  }) => {
    await context.addCookies([{ name: 'session', value: 'secret', url: new URL(host.url).origin }]);
    host.refuse = (_path, { headers }) => (headers.cookie === 'session=secret' ? undefined : 401);
    host.files.set('scenes/tint.inc', '#include "colors.inc" background { Blue }');
    host.files.set('/some/grades.pov', flat(RED));
    await app.openScene('#include "tint.inc"');
    await app.shows(BLUE);
    for (const path of ['../grades.pov', '..%2Fgrades.pov']) {
      await app.follow(`url=${encodeURIComponent(path)}`, 'error');
      await expect(app.messages).toContainText(`${path.slice(2)}: it answers 401`);
    }
  });

  test('an include file that a cut kept away is fetched when the network is back', async ({ app, host }) => {
    await app.openScene(flat(RED));
    host.refuse = () => 0;
    await app.type('#include "colors.inc"\nbackground { Blue }');
    await expect(app.messages).toContainText('The network gave no answer for colors.inc');
    host.refuse = () => undefined;
    await app.button('Try again').click();
    await app.shows(BLUE);
    await expect(app.messages).toBeEmpty();
  });

  test('a first visit that cannot fetch any scene still has a project to type in', async ({ app, host }) => {
    host.refuse = (path) => (path.startsWith(`${BUILD}/examples/`) ? 0 : undefined);
    await app.open('example=welcome', 'error');
    await app.type(flat(GREEN));
    await app.shows(GREEN);
    await app.hasStored(flat(GREEN));
  });
});

test('a visit that never finishes its picture still keeps the site for use offline', async ({
  app,
  page,
}) => {
  await app.openScene(WELCOME, `${FOREVER}&threads=1`, 'rendering');
  await expect(page.locator('html')).toHaveAttribute('data-offline', 'ready');
});
