package dev.meanwhile.engine;

/** Mends saves that a bug has broken. Running it again on its own output must change nothing. */
public interface Repairer {

    /** What players and operators call it by. */
    String name();

    /** Returns the repaired save, or the same bytes if nothing is wrong. An exception leaves the save as it is. */
    byte[] repair(byte[] save);

    default boolean operatorsOnly() {
        return false;
    }
}
