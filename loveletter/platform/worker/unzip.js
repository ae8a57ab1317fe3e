// Reads the archives that the build writes. Each is one deflated entry, which is an archive of stored ones.
function* entries(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const name = new TextDecoder().decode(bytes.subarray(at + 30, nameEnd));
    at = start + view.getUint32(at + 18, true);
    yield [name, bytes.subarray(start, at)];
  }
}

export async function innerArchive(response) {
  const [[, packed]] = entries(new Uint8Array(await response.arrayBuffer()));
  return new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("deflate-raw")));
}

export const filesIn = async (response) => entries(new Uint8Array(await (await innerArchive(response)).arrayBuffer()));
