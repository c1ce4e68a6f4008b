/** The code in a mail's link, which ends in `#verify=CODE` or `#reset=CODE`. */
export function mailedLink() {
  const [, purpose, code] = /^#(verify|reset)=([^&]+)/.exec(location.hash) ?? [];
  return code ? { purpose, code } : undefined;
}

export function forgetMailedLink() {
  history.replaceState(null, "", location.pathname + location.search);
}
