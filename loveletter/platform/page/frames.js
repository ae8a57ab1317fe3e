// Knows when Flutter has drawn.

// In Chromium a finished frame is copied to Flutter's canvas. In Safari and Firefox it is drawn there with WebGL,
// in many calls, or put there as pixels if there is no WebGL.
let strokes = 0;
for (const [context, methods] of /** @type {const} */ ([
  [window.ImageBitmapRenderingContext, /^transferFromImageBitmap$/],
  [window.CanvasRenderingContext2D, /^(drawImage|putImageData)$/],
  [window.WebGLRenderingContext, /^(clear$|draw(Arrays|Elements))/],
  [window.WebGL2RenderingContext, /^(clear$|draw(Arrays|Elements|RangeElements))/],
])) {
  for (const method of Object.keys(context?.prototype ?? {}).filter((name) => methods.test(name))) {
    const plain = context.prototype[method];
    context.prototype[method] = function (...values) {
      if (this.canvas instanceof HTMLCanvasElement && this.canvas.isConnected) strokes += 1;
      return plain.apply(this, values);
    };
  }
}

// Resolves once the canvas shows everything that Flutter has been sent so far; never while the page is hidden.
export async function drawn() {
  const nextFrame = () => new Promise(requestAnimationFrame);
  await nextFrame();
  // Drawing is asynchronous, so the first frame to arrive may have been begun before the news.
  for (let frames = 0; frames < 2; frames += 1) {
    for (const before = strokes; strokes === before; await nextFrame()) {
      (window.visualViewport ?? window).dispatchEvent(new Event("resize")); // a still screen draws nothing unasked
    }
  }
}

// Flet turns a spinner, hidden behind our loading screen, with the time that Python needs in order to start.
// Its first frame is let through, as that readies the graphics.
export async function holdFramesUntil(started) {
  const plain = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) => (strokes ? (started.then(() => plain(draw)), 0) : plain(draw));
  await started;
  window.requestAnimationFrame = plain;
}
