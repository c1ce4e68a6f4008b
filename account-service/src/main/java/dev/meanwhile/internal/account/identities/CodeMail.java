package dev.meanwhile.internal.account.identities;

import dev.meanwhile.internal.account.credentials.OneUseCodes.Purpose;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.outbox.Route;
import java.util.UUID;

/** Asks for a mail with a code. The address is read and the code is made as it is sent, so the queue holds neither. */
record CodeMail(UUID playerId, Purpose purpose) implements Message {
    static final Route ROUTE = new Route(Service.ACCOUNT, "mail");

    @Override
    public Service to() {
        return ROUTE.service();
    }

    @Override
    public String path() {
        return ROUTE.path();
    }

    String sender() {
        return playerId + "/" + purpose;
    }
}
