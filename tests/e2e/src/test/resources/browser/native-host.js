// A native game, as the account page sees one: an object to post to, and answers posted from inside the page.
window.game = {};
window.MeanwhileHost = {
  async postMessage(text) {
    // Every frame sees this object, and only the top one is answered.
    if (window !== top) return;
    const { meanwhile, id, method, args } = JSON.parse(text);
    const game = Object.assign(window.game, { ...window.setUp, ...window.game });
    const answers = {
      hello: () => game.hello,
      token: () => game.token,
      readSave: () => game.save,
      backedUp: () => Object.assign(game.save, { version: args.version, changed: false }),
      writeSave: () => (game.save = { ...args, changed: false }),
      async signIn() {
        const path = args.code ? "/v1/auth/transfer" : "/v1/auth/sign-in";
        const headers = { "Content-Type": "application/json" };
        const answer = await fetch(path, { method: "POST", headers, body: JSON.stringify(args) });
        Object.assign(game, { token: (await answer.json()).accessToken, signedInWith: args });
        Object.assign(game.save, { version: 0, changed: true });
      },
      deleted: () => (game.token = null),
    };
    const outcome = answers[method] ? { result: await answers[method]() } : { error: { code: "unsupported" } };
    window.postMessage(JSON.stringify({ meanwhile, id, ...outcome }), "*");
  },
};
