// The site's own address, for the page and Python's worker alike. This file is served from scripts/<hash>/page/.
export const home = new URL("../../../", import.meta.url);
export const address = (file) => new URL(file, home).href;
export const fileAt = (resource) => address(resource.url ?? resource).slice(home.href.length);
