"""Scripts that watch or fool a page's WebGL. Add them with `add_init_script`."""

COUNTING = """
window.gl = { frames: 0, calls: 0, triangles: 0, mostCalls: 0, mostTriangles: 0, Buffer: 0, Texture: 0 };
const watch = (name, note) => {
  const own = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...given) {
    note(...given);
    return own.apply(this, given);
  };
};
watch("clear", () => Object.assign(gl, { frames: gl.frames + 1, calls: 0, triangles: 0 }));
for (const name of ["drawElements", "drawElementsInstanced"])
  watch(name, (mode, corners, type, offset, copies = 1) => {
    gl.mostCalls = Math.max(gl.mostCalls, ++gl.calls);
    gl.mostTriangles = Math.max(gl.mostTriangles, (gl.triangles += (corners / 3) * copies));
  });
for (const kind of ["Buffer", "Texture"]) {
  watch(`create${kind}`, () => gl[kind]++);
  watch(`delete${kind}`, (thing) => thing && gl[kind]--);
}
"""
"""Keeps `window.gl`: frames drawn, the most calls and triangles in one, and live buffers and textures."""

CLAIMING_A_GPU = """
const { getParameter } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.getParameter = function (name) {
  const value = getParameter.call(this, name);
  return typeof value === "string" && value.includes("SwiftShader") ? "A graphics card" : value;
};
"""
"""The mountain then starts at its highest step of quality."""
