/** Bytes a texel, by internal format. What is not listed takes four. */
const BYTES = { R8: 1, RG8: 2, R16F: 2, DEPTH_COMPONENT16: 2, RGBA16F: 8, RGBA32F: 16 };

/** Returns a function that sums the storage of the live textures, and of what is drawn into, as asked of WebGL itself. */
export function watchTextureMemory(gl) {
  const sizes = new Map();
  const drawnInto = new Set();
  const bytesOf = (format) => Object.entries(BYTES).find(([name]) => gl[name] === format)?.[1] ?? 4;
  const bindings = { [gl.TEXTURE_2D_ARRAY]: gl.TEXTURE_BINDING_2D_ARRAY, [gl.TEXTURE_3D]: gl.TEXTURE_BINDING_3D };
  const note = (target, format, texels, levels = 1) =>
    sizes.set(
      gl.getParameter(bindings[target] ?? gl.TEXTURE_BINDING_2D),
      texels * bytesOf(format) * (levels > 1 ? 4 / 3 : 1),
    );
  const watchers = {
    texStorage2D: (target, levels, format, width, height) => note(target, format, width * height, levels),
    texStorage3D: (target, levels, format, width, height, depth) =>
      note(target, format, width * height * depth, levels),
    texImage2D: (target, level, format, width, height) => level === 0 && note(target, format, width * height),
    renderbufferStorage: (_, format, width, height) =>
      sizes.set(gl.getParameter(gl.RENDERBUFFER_BINDING), width * height * bytesOf(format)),
    framebufferTexture2D: (_target, _attachment, _kind, texture) => drawnInto.add(texture),
    deleteTexture: (texture) => sizes.delete(texture),
    deleteRenderbuffer: (buffer) => sizes.delete(buffer),
  };
  for (const [name, watch] of Object.entries(watchers)) {
    const call = gl[name].bind(gl);
    gl[name] = (...parameters) => {
      watch(...parameters);
      return call(...parameters);
    };
  }
  const megabytes = (wanted) =>
    Math.round([...sizes].reduce((sum, [object, bytes]) => sum + (wanted(object) ? bytes : 0), 0) / 1e6);
  const isBuffer = (object) => object instanceof WebGLRenderbuffer || drawnInto.has(object);
  return () => ({ 'textures MB': megabytes((object) => !isBuffer(object)), 'buffers MB': megabytes(isBuffer) });
}
