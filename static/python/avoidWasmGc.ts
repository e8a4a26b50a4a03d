// WebAssembly garbage collection has crashed Pyodide on iOS, so Pyodide avoids it on what it takes for an iPhone or an
// iPad. An iPad sends a Mac's user agent, and Pyodide knows it by `maxTouchPoints`, which a worker lacks. So in every
// WebKit browser the worker looks like an iPad. Pyodide checks as it is imported: this module must come before it.
const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);

if (isWebKit) Object.defineProperties(navigator, { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } });
