const THIS_DEVICE = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;
const PRIVATE_ADDRESS = /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|^\[f[cde]/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/;

/** From where a link can be opened, as far as its host's name tells. */
export function reachOf(url: string): "device" | "network" | "anywhere" {
  const { hostname } = new URL(url);
  if (THIS_DEVICE.test(hostname)) return "device";
  return PRIVATE_ADDRESS.test(hostname) || PRIVATE_NAME.test(hostname) ? "network" : "anywhere";
}
