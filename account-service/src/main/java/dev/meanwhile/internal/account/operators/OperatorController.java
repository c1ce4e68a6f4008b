package dev.meanwhile.internal.account.operators;

import dev.meanwhile.internal.account.credentials.Passwords;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.web.Page;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** An admin's management of logins and keys. */
@RestController
class OperatorController {
    record NewLogin(
            String name,
            Role role,
            String password,
            @Override @Nullable String reason) implements Audited {
        NewLogin {
            name = OperatorNames.valid(name);
        }

        @Override
        public Object details() {
            return new Operator(name, role);
        }
    }

    record Change(
            @Nullable Role role,
            @Nullable String password,
            @Override @Nullable String reason) implements Audited {
        Change {
            password = "".equals(password) ? null : password;
        }

        @Override
        public Object details() {
            return new Changed(role, password != null);
        }
    }

    record Changed(@Nullable Role role, boolean newPassword) {}

    record NewKey(
            String name, Role role, @Override @Nullable String reason) implements Audited {
        NewKey {
            name = OperatorNames.valid(name);
        }
    }

    private final OperatorLogins logins;
    private final ApiKeys keys;
    private final Passwords passwords;

    OperatorController(OperatorLogins logins, ApiKeys keys, Passwords passwords) {
        this.logins = logins;
        this.keys = keys;
        this.passwords = passwords;
    }

    @Requires(Role.ADMIN)
    @GetMapping("/admin/v1/operators")
    Page<OperatorLogins.Login> logins() {
        return Page.all(logins.all());
    }

    @PostMapping("/admin/v1/operators")
    @ResponseStatus(HttpStatus.CREATED)
    OperatorLogins.Login createLogin(@RequestBody NewLogin login) {
        return logins.create(login.name(), login.role(), passwords.hash(login.password()));
    }

    @PatchMapping("/admin/v1/operators/{name}")
    OperatorLogins.Login changeLogin(@PathVariable String name, @RequestBody Change change) {
        String hash = change.password() == null ? null : passwords.hash(change.password());
        return logins.change(OperatorNames.canonical(name), change.role(), hash);
    }

    @DeleteMapping("/admin/v1/operators/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteLogin(@PathVariable String name) {
        logins.delete(OperatorNames.canonical(name));
    }

    @Requires(Role.ADMIN)
    @GetMapping("/admin/v1/keys")
    Page<ApiKeys.Key> keys() {
        return Page.all(keys.all());
    }

    @PostMapping("/admin/v1/keys")
    @ResponseStatus(HttpStatus.CREATED)
    ApiKeys.Created createKey(Operator operator, @RequestBody NewKey key) {
        return keys.create(key.name(), key.role(), operator);
    }

    @DeleteMapping("/admin/v1/keys/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteKey(@PathVariable String name) {
        keys.delete(OperatorNames.canonical(name));
    }
}
