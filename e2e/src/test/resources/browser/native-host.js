// A native game, as the account page sees one: an object to post to, and answers posted from inside the page.
window.game = {};
window.MeanwhileHost = {
  postMessage(text) {
    const { meanwhile, id, method, args } = JSON.parse(text);
    const game = Object.assign(window.game, { ...window.setUp, ...window.game });
    const answers = {
      hello: () => game.hello,
      token: () => game.token,
      readSave: () => game.save,
      backedUp: () => Object.assign(game.save, { version: args.version, changed: false }),
      writeSave: () => (game.save = { ...args, changed: false }),
      signIn: () => (game.signedInWith = args),
      deleted: () => (game.token = null),
    };
    const outcome = answers[method] ? { result: answers[method]() } : { error: { code: "unsupported" } };
    window.postMessage(JSON.stringify({ meanwhile, id, ...outcome }), "*");
  },
};
