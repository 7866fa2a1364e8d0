export const TOKEN = 'a-token-for-tests';

/** Text and bytes are sent as they are, anything else as JSON. */
export function clientOf(url: string) {
  const send = async (method: string, route: string, body?, init: RequestInit = {}) => {
    const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(url + route, {
      ...init,
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: {
        authorization: `Bearer ${TOKEN}`,
        ...(!isRaw && { 'content-type': 'application/json' }),
        ...init.headers,
      },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const { status, headers } = response;
    const isJson = headers.get('content-type')?.includes('json');
    return {
      status,
      headers,
      bytes,
      text: String(bytes),
      body: isJson ? JSON.parse(String(bytes)) : undefined,
    };
  };
  return {
    send,
    get: (route: string, headers?) => send('GET', route, undefined, { headers }),
    post: (route: string, body?, init?) => send('POST', route, body, init),
    put: (route: string, body?) => send('PUT', route, body),
    delete: (route: string) => send('DELETE', route),
  };
}
