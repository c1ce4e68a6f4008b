package dev.meanwhile.internal.account.operators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.testing.RunningService;
import jakarta.persistence.EntityManagerFactory;
import java.util.List;
import java.util.UUID;
import org.hibernate.engine.spi.SessionImplementor;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.orm.jpa.EntityManagerFactoryUtils;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Entities, plain SQL and the savepoints of idempotent work share one transaction. */
class EntityTransactionsTest {
    private final RunningService service = Accounts.service();
    private final TransactionTemplate transactions = service.bean(TransactionTemplate.class);
    private final Idempotency idempotency = service.bean(Idempotency.class);
    private final OperatorLoginRepository repository = service.bean(OperatorLoginRepository.class);
    private final OperatorLogins logins = service.bean(OperatorLogins.class);
    private final JdbcClient jdbc = service.bean(JdbcClient.class);
    private final String ann = "ann-" + UUID.randomUUID();
    private final String bob = "bob-" + UUID.randomUUID();
    private final IdempotencyKey key = IdempotencyKey.of(UUID.randomUUID(), "key", "test");

    @Test
    void aRefusalUndoesItsOwnChangesToEntitiesAndKeepsThoseBeforeAndAfterIt() {
        logins.create(ann, Role.VIEWER, "hash");

        transactions.executeWithoutResult(transaction -> {
            logins.change(ann, Role.SUPPORT, null);
            assertThatThrownBy(() -> idempotency.once(key, () -> {
                        logins.create(bob, Role.ADMIN, "hash");
                        logins.change(ann, Role.ADMIN, null);
                        throw Problem.conflict("refused", "No.");
                    }))
                    .isInstanceOf(Problem.class);
            assertThat(repository.findById(bob)).isEmpty();
            logins.change(ann, null, "new hash");
        });

        assertThat(stored(ann)).containsExactly("SUPPORT new hash");
        assertThat(stored(bob)).isEmpty();
        assertThat(idempotency.find(key).orElseThrow().refused()).isTrue();
    }

    @Test
    void aBrokenConstraintIsRememberedAsARefusal() {
        logins.create(ann, Role.VIEWER, "hash");

        assertThatThrownBy(() -> idempotency.once(key, () -> logins.create(ann, Role.ADMIN, "other")))
                .isInstanceOf(Problem.class);

        assertThat(stored(ann)).containsExactly("VIEWER hash");
        assertThat(idempotency.find(key).orElseThrow().refused()).isTrue();
    }

    @Test
    void entitiesAreCommittedAndRolledBackWithTheKey() {
        transactions.executeWithoutResult(transaction -> {
            idempotency.once(key, () -> logins.create(ann, Role.VIEWER, "hash"));
            assertThat(stored(ann)).hasSize(1);
            transaction.setRollbackOnly();
        });
        assertThat(stored(ann)).isEmpty();
        assertThat(idempotency.find(key)).isEmpty();

        idempotency.once(key, () -> logins.create(ann, Role.VIEWER, "hash"));
        idempotency.once(key, () -> logins.create(bob, Role.VIEWER, "hash"));
        assertThat(stored(ann)).hasSize(1);
        assertThat(stored(bob)).isEmpty();
    }

    @Test
    void onlyATransactionThatUsesEntitiesHasASession() {
        EntityManagerFactory factory = service.bean(EntityManagerFactory.class);
        transactions.executeWithoutResult(transaction -> {
            idempotency.once(key, () -> stored(ann));
            assertThat(TransactionSynchronizationManager.hasResource(factory)).isFalse();
            repository.findById(ann);
            assertThat(TransactionSynchronizationManager.hasResource(factory)).isTrue();
        });
    }

    @Test
    void theSessionEndsWithItsTransaction() {
        EntityManagerFactory factory = service.bean(EntityManagerFactory.class);

        SessionImplementor session = transactions.execute(transaction -> {
            logins.create(ann, Role.VIEWER, "hash");
            return EntityManagerFactoryUtils.getTransactionalEntityManager(factory)
                    .unwrap(SessionImplementor.class);
        });

        assertThat(session.isOpenOrWaitingForAutoClose()).isFalse();
        assertThat(stored(ann)).hasSize(1);
    }

    private List<String> stored(String name) {
        return jdbc.sql("select role || ' ' || password_hash from operator_login where name = ?")
                .param(name)
                .query(String.class)
                .list();
    }
}
