/** The account page again, inside the frame that core/sandbox.js opens for a release that brings code. */

import { AccountPage } from "./core/account-page.js";
import { connectToOuterPage } from "./core/sandbox.js";

// The frame shows nothing but this page, so a link leads out of it: in a native game's web view, or else in a new tab.
addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (link && !link.download && link.pathname !== location.pathname) link.target ||= parent === top ? "_top" : "_blank";
});

new AccountPage(connectToOuterPage).draw();
