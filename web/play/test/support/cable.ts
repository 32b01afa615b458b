import type { Page } from 'playwright-core';

/**
 * Lets a test cut a page's WebSockets. Playwright's routes would not do: theirs pass for open while
 * the real socket closes, and a send then logs an error.
 */
export function fitCable(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const sockets: WebSocket[] = [];
    let plugged = true;
    window.WebSocket = class extends WebSocket {
      constructor(url: string) {
        super(url);
        if (plugged) sockets.push(this);
        else this.close();
      }
    };
    addEventListener('cable', ({ detail }: CustomEvent<boolean>) => {
      plugged = detail;
      if (!plugged) sockets.splice(0).forEach((socket) => socket.close());
    });
  });
}

export function plugIn(page: Page, plugged: boolean): Promise<unknown> {
  return page.evaluate((detail) => dispatchEvent(new CustomEvent('cable', { detail })), plugged);
}
