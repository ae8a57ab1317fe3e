// What the build knows about the site: `assemble` in loveletter/packaging/web/site.py writes it into the page.
export const config = JSON.parse(document.getElementById("config").textContent);
