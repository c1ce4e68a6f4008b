package dev.meanwhile.internal.account;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.testing.ApiDescription;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.ServiceContract;
import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AccountContractTest extends ServiceContract {
    private static final Map<Role, Caller> OPERATORS = new EnumMap<>(Role.class);

    @Override
    protected RunningService service() {
        return Accounts.service();
    }

    @Override
    protected Caller player() {
        return Accounts.newGuest().caller();
    }

    @Override
    protected Caller operator(Role role) {
        return OPERATORS.computeIfAbsent(role, Accounts::operator);
    }

    @Test
    void anOperatorCannotCallAsAPlayer() {
        ApiDescription.routes().stream()
                .filter(route -> route.service().equals(Service.ACCOUNT.id())
                        && route.access().equals("player"))
                .forEach(route -> service()
                        .admin()
                        .send(route.method(), route.path().replaceAll("\\{[^}]+}", "1"), null)
                        .isProblem(401, "invalid_token"));
    }
}
