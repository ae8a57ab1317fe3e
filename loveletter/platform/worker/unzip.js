// Reads the archives that the build writes: every entry deflated, with its size in its own header.
export function unzip(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const entries = [];
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const name = new TextDecoder().decode(bytes.subarray(at + 30, nameEnd));
    at = start + view.getUint32(at + 18, true);
    const stream = new Response(bytes.subarray(start, at)).body?.pipeThrough(new DecompressionStream("deflate-raw"));
    entries.push(new Response(stream).arrayBuffer().then((data) => [name, new Uint8Array(data)]));
  }
  return Promise.all(entries);
}
