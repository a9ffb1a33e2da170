const reference = document.getElementById("reference");
const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

const sessionHeaders = JSON.parse(document.body.getAttribute("hx-headers") ?? "{}");

SwaggerUIBundle({
  url: reference.dataset.schema,
  domNode: reference,
  defaultModelsExpandDepth: -1,
  tagsSorter: "alpha",
  validatorUrl: null,
  requestInterceptor: (request) => ({ ...request, headers: { ...sessionHeaders, ...request.headers } }),
});
