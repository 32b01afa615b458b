import type { Page } from 'playwright-core';

/** Counts what a page has made and not given back. Call it before the page loads. */
export function countResources(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const held = (window.held = { Buffer: new Set(), Texture: new Set(), VertexArray: new Set() });
    const gl = WebGL2RenderingContext.prototype;
    for (const [kind, set] of Object.entries(held)) {
      const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
      gl[`create${kind}`] = function () {
        const made = create.call(this);
        set.add(made);
        return made;
      };
      gl[`delete${kind}`] = function (made) {
        set.delete(made);
        remove.call(this, made);
      };
    }
  });
}

/** What the graphics hold, and the listeners on the window. */
export async function resources(page: Page): Promise<Record<string, number>> {
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send('Runtime.evaluate', { expression: 'window' });
  const { listeners } = await devtools.send('DOMDebugger.getEventListeners', result);
  await devtools.detach();
  const graphics = await page.evaluate(() =>
    Object.entries(window.held).map(([kind, set]) => [kind, set.size]),
  );
  return { ...Object.fromEntries(graphics), listeners: listeners.length };
}
