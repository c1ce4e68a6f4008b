package dev.meanwhile.games.racing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The save of a racing game that has shipped with a bug: it adds every race to a table of fixed size.
 *
 * <p>The bytes, big-endian: {@code RACE}, the format (1 byte), coins (4), how many results are in use (2), and then the
 * whole table, each row an event (2) and a time in milliseconds (4).
 */
public record RacingSave(int coins, List<Result> results) {
    public static final int TABLE_ROWS = 100;

    private static final int MAGIC = ByteBuffer.wrap("RACE".getBytes(UTF_8)).getInt();
    private static final byte FORMAT = 1;
    private static final int SIZE = 11 + 6 * TABLE_ROWS;

    public record Result(int event, int millis) {}

    public RacingSave {
        if (results.size() > TABLE_ROWS) {
            throw new IllegalArgumentException("The table has room for " + TABLE_ROWS + " results");
        }
        results = List.copyOf(results);
    }

    public static RacingSave read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length != SIZE || in.getInt() != MAGIC || in.get() != FORMAT) {
            throw new IllegalArgumentException("This is not a racing save of format " + FORMAT);
        }
        int coins = in.getInt();
        int used = Short.toUnsignedInt(in.getShort());
        if (used > TABLE_ROWS) {
            throw new IllegalArgumentException("The save claims " + used + " results");
        }
        var results = new ArrayList<Result>();
        for (int row = 0; row < used; row++) {
            results.add(new Result(Short.toUnsignedInt(in.getShort()), in.getInt()));
        }
        return new RacingSave(coins, results);
    }

    public byte[] bytes() {
        ByteBuffer out = ByteBuffer.allocate(SIZE)
                .putInt(MAGIC)
                .put(FORMAT)
                .putInt(coins)
                .putShort((short) results.size());
        results.forEach(result -> out.putShort((short) result.event()).putInt(result.millis()));
        return out.array();
    }

    /** What the game does at the finish line. Once the table is full, it fails every time. */
    public RacingSave afterRace(Result result, int prize) {
        return new RacingSave(
                coins + prize,
                Stream.concat(results.stream(), Stream.of(result)).toList());
    }

    boolean isFull() {
        return results.size() == TABLE_ROWS;
    }
}
