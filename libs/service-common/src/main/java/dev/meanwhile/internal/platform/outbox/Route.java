package dev.meanwhile.internal.platform.outbox;

import dev.meanwhile.internal.platform.Service;

/** Where messages of one kind go. Each route is a queue of its own. */
public record Route(Service service, String path) {

    static Route of(Message message) {
        return new Route(message.to(), message.path());
    }

    String transport() {
        return path.startsWith("/") ? HttpTransport.NAME : path;
    }
}
