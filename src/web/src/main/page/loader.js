// The script is gzipped, which keeps the page under 400 kB. The content security policy has its hash too.
(async () => {
  const unpack = name => {
    const field = document.querySelector(`meta[name=hunch-${name}]`);
    const bytes = Uint8Array.from(atob(field ? field.content : ''), each => each.charCodeAt(0));
    return new Response(field ? new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')) : '');
  };
  window.hunchDictionary = new Int8Array(await unpack('dictionary').arrayBuffer());
  const script = document.createElement('script');
  script.textContent = await unpack('script').text();
  document.body.append(script);
})();
