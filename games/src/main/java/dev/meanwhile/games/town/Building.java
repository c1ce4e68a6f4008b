package dev.meanwhile.games.town;

/** One of a town's {@link Buildings}. All but its type shares one number, whose layout is part of the stored format. */
record Building(Buildings of, int index) {
    /** Some bits of that number. */
    private record Fact(int shift, int bits) {
        long mask() {
            return ((1L << bits) - 1) << shift;
        }
    }

    private static final Fact X = new Fact(0, 6);
    private static final Fact Y = new Fact(6, 6);
    private static final Fact SIZE = new Fact(12, 3);
    private static final Fact LEVEL = new Fact(15, 4);
    private static final Fact UNDERWAY = new Fact(19, 1);
    private static final Fact CONNECTED = new Fact(20, 1);
    private static final Fact PAUSED = new Fact(21, 1);
    private static final Fact DONE_AT = new Fact(22, 41);

    String type() {
        return of.types[index];
    }

    Tile corner() {
        return new Tile((int) get(X), (int) get(Y));
    }

    int size() {
        return (int) get(SIZE);
    }

    /** The levels that are finished: none while it is first built. */
    int level() {
        return (int) get(LEVEL);
    }

    /** Whether the next level is being built. The finished ones go on working. */
    boolean underway() {
        return get(UNDERWAY) == 1;
    }

    /** The age at which the latest level was or will be finished. */
    long doneAt() {
        return get(DONE_AT);
    }

    boolean connected() {
        return get(CONNECTED) == 1;
    }

    boolean paused() {
        return get(PAUSED) == 1;
    }

    boolean covers(Tile tile) {
        long across = tile.x() - get(X);
        long down = tile.y() - get(Y);
        return across >= 0 && across < size() && down >= 0 && down < size();
    }

    void place(Tile corner, int size) {
        set(X, corner.x());
        set(Y, corner.y());
        set(SIZE, size);
    }

    void workUntil(long age) {
        set(UNDERWAY, 1);
        set(DONE_AT, age);
    }

    void finish() {
        set(UNDERWAY, 0);
        set(LEVEL, level() + 1L);
    }

    void connect(boolean connected) {
        set(CONNECTED, connected ? 1 : 0);
    }

    void pause(boolean paused) {
        set(PAUSED, paused ? 1 : 0);
    }

    private long get(Fact fact) {
        return (of.facts[index] & fact.mask()) >>> fact.shift();
    }

    private void set(Fact fact, long value) {
        of.facts[index] = (of.facts[index] & ~fact.mask()) | (value << fact.shift());
    }
}
