package dev.meanwhile.internal.platform.jpa;

import jakarta.persistence.EntityManager;
import org.jspecify.annotations.Nullable;
import org.springframework.orm.jpa.EntityManagerFactoryUtils;
import org.springframework.orm.jpa.vendor.HibernateJpaDialect;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionSynchronizationUtils;

/**
 * Lets entities join a plain JDBC transaction when it first uses one. So a transaction without entities pays nothing for
 * Hibernate, and savepoints work, which JPA does not have. Rolling back to a savepoint detaches every loaded entity.
 */
class JdbcTransactionDialect extends HibernateJpaDialect implements TransactionExecutionListener {

    private record JoinedSession(EntityManager entities) implements TransactionSynchronization {
        @Override
        public void beforeCommit(boolean readOnly) {
            if (!readOnly) {
                entities.flush();
            }
        }

        @Override
        public void savepointRollback(Object savepoint) {
            entities.clear();
        }

        /** Only a mark, which never reaches the connection. Without it the session would wait for a commit to close. */
        @Override
        public void beforeCompletion() {
            entities.getTransaction().setRollbackOnly();
        }

        /** Before Spring closes the session. */
        @Override
        public int getOrder() {
            return EntityManagerFactoryUtils.ENTITY_MANAGER_SYNCHRONIZATION_ORDER - 1;
        }
    }

    @Override
    public Object prepareTransaction(EntityManager entities, boolean readOnly, @Nullable String name) {
        if (TransactionSynchronizationManager.isActualTransactionActive()) {
            // Only so that Hibernate will write and lock. Spring commits the connection that they share.
            entities.getTransaction().begin();
            TransactionSynchronizationManager.registerSynchronization(new JoinedSession(entities));
        }
        return super.prepareTransaction(entities, readOnly, name);
    }

    /** What was changed before a savepoint is written before it, or rolling back to it would lose that too. */
    @Override
    public void beforeBegin(TransactionExecution transaction) {
        if (transaction.isNested()) {
            TransactionSynchronizationUtils.triggerFlush();
        }
    }
}
