package dev.meanwhile.internal.account.ledger;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.batches.UnnestTable;
import dev.meanwhile.internal.platform.players.PlayerData;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The one place where balances change. */
@Component
public class Ledger implements PlayerData {

    /** Takes and then gives positive amounts, as one entry. */
    record Posting(UUID playerId, Cause cause, Map<String, Long> take, Map<String, Long> give) {}

    private record Balance(UUID playerId, String item, long amount) {}

    private record Export(Map<String, Long> balances, List<Entries.Entry> entries) {}

    private static final UnnestTable<Balance> BALANCES = new UnnestTable<Balance>("given")
            .uuid("player_id", Balance::playerId)
            .text("item", Balance::item)
            .number("amount", Balance::amount);

    private final JdbcClient jdbc;
    private final Players players;
    private final Entries entries;
    private final MeterRegistry meters;
    private final long maxBalance;

    Ledger(JdbcClient jdbc, Players players, Entries entries, MeterRegistry meters, LedgerSettings settings) {
        this.jdbc = jdbc;
        this.players = players;
        this.entries = entries;
        this.meters = meters;
        this.maxBalance = settings.maxBalance();
    }

    public Inventory inventory(UUID playerId) {
        var balances = new TreeMap<String, Long>();
        jdbc.sql("select item, amount from balance where player_id = ?")
                .param(playerId)
                .query(row -> {
                    balances.put(row.getString("item"), row.getLong("amount"));
                });
        return new Inventory(balances);
    }

    /**
     * Takes and then gives positive amounts as one entry, or throws a 409 and changes nothing. Call it in a transaction
     * that holds the {@linkplain Players#lock player's lock}.
     */
    public Inventory post(UUID playerId, Cause cause, Map<String, Long> take, Map<String, Long> give) {
        return new Inventory(requireNonNull(
                postAll(List.of(new Posting(playerId, cause, take, give))).get(playerId)));
    }

    /** As {@link #post} for each in turn, with the same few statements however many they are. Gives the new balances. */
    Map<UUID, Map<String, Long>> postAll(List<Posting> postings) {
        Map<UUID, Map<String, Long>> balances = balancesOf(postings);
        var changed = new HashMap<UUID, Set<String>>();
        var made = new ArrayList<Entries.NewEntry>();
        for (Posting posting : postings) {
            UUID playerId = posting.playerId();
            Map<String, Long> changes = apply(posting, balances.computeIfAbsent(playerId, id -> new TreeMap<>()));
            made.add(new Entries.NewEntry(playerId, posting.cause(), changes));
            if (!changes.isEmpty()) {
                changed.computeIfAbsent(playerId, id -> new HashSet<>()).addAll(changes.keySet());
            }
        }
        entries.append(made);
        if (!changed.isEmpty()) {
            store(balances, changed);
            players.touchAll(changed.keySet());
        }
        for (Posting posting : postings) {
            String kind = posting.cause().kind().name().toLowerCase(Locale.ROOT);
            meters.counter("meanwhile.ledger.entries", "kind", kind).increment();
        }
        return balances;
    }

    @Override
    public String section() {
        return "ledger";
    }

    @Override
    public Object export(UUID playerId) {
        return new Export(
                inventory(playerId).balances(),
                entries.before(playerId, Long.MAX_VALUE, Integer.MAX_VALUE).stream()
                        .map(Entries.Entry::withoutOperator)
                        .toList());
    }

    @Override
    public void erase(UUID playerId) {
        jdbc.sql("delete from balance where player_id = ?").param(playerId).update();
        entries.erase(playerId);
    }

    private Map<UUID, Map<String, Long>> balancesOf(List<Posting> postings) {
        var balances = new HashMap<UUID, Map<String, Long>>();
        // The offset keeps the planner to the index, however empty the table was when it planned.
        jdbc.sql("""
                        select held.* from unnest((select ?::uuid[])) as wanted (id),
                          lateral (select * from balance where player_id = wanted.id offset 0) held""")
                .param(postings.stream().map(Posting::playerId).distinct().toArray(UUID[]::new))
                .query(row -> {
                    balances.computeIfAbsent(row.getObject("player_id", UUID.class), id -> new TreeMap<>())
                            .put(row.getString("item"), row.getLong("amount"));
                });
        return balances;
    }

    /** Changes the balances, and gives by how much. */
    private Map<String, Long> apply(Posting posting, Map<String, Long> balances) {
        var changes = new TreeMap<String, Long>();
        BiConsumer<String, Long> set = (item, balance) ->
                changes.merge(item, balance - requireNonNullElse(balances.put(item, balance), 0L), Long::sum);
        posting.take()
                .forEach((item, amount) -> set.accept(item, minus(item, balances.getOrDefault(item, 0L), amount)));
        posting.give()
                .forEach((item, amount) ->
                        set.accept(item, plus(item, balances.getOrDefault(item, 0L), amount, posting.cause())));
        changes.values().removeIf(change -> change == 0);
        return changes;
    }

    private static long minus(String item, long balance, long amount) {
        if (amount > balance) {
            throw Problem.conflict(
                            "insufficient_funds",
                            "Not enough " + item + ": this takes " + amount + ", and the balance is " + balance + ".")
                    .with("item", item);
        }
        return balance - amount;
    }

    private long plus(String item, long balance, long amount, Cause cause) {
        if (amount <= maxBalance - balance) {
            return balance + amount;
        }
        if (!cause.kind().cannotBeRefused()) {
            throw Problem.conflict(
                            "balance_too_large", "The balance of " + item + " may be " + maxBalance + " at most.")
                    .with("item", item);
        }
        meters.counter("meanwhile.ledger.capped").increment();
        // A balance from before the limit was lowered is not cut down.
        return Math.max(balance, maxBalance);
    }

    private void store(Map<UUID, Map<String, Long>> balances, Map<UUID, Set<String>> changed) {
        var rows = new ArrayList<Balance>();
        balances.forEach((playerId, held) -> held.forEach((item, amount) -> {
            if (changed.getOrDefault(playerId, Set.of()).contains(item)) {
                rows.add(new Balance(playerId, item, amount));
            }
        }));
        jdbc.sql("insert into balance select player_id, item, amount from " + BALANCES.sql()
                        + " on conflict (player_id, item) do update set amount = excluded.amount")
                .params(BALANCES.arrays(rows))
                .update();
    }
}
