package dev.meanwhile.engine.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.json.Bytes;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/**
 * {@link MergePatch#between}, worked out on the JSON itself. Most of a view is the same bytes as before, and comparing
 * those takes a tenth of the time of parsing them, and no tree in the heap.
 */
final class BytePatch {
    private static final byte[] NULL = "null".getBytes(UTF_8);
    private static final int ABSENT = -1;
    private static final int BLOCK = 32;

    private final byte[] before;
    private final byte[] after;
    private final Bytes patch = new Bytes(256);

    /** How many bytes at the end are the same in both, and need no reading. */
    private final int sameEnd;

    private BytePatch(byte[] before, byte[] after) {
        this.before = before;
        this.after = after;
        sameEnd = sameEnd(before, after);
    }

    /** Both must be valid JSON objects. Null if they have the same members. */
    static byte @Nullable [] between(byte[] before, byte[] after) {
        var work = new BytePatch(before, after);
        return work.compareObjects(0, 0) ? work.patch.toArray() : null;
    }

    /** Writes the patch between the objects that open at these places, and says whether there was any. */
    private boolean compareObjects(int opensBefore, int opensAfter) {
        int start = patch.size();
        int old = nextToken(before, opensBefore + 1);
        // The members are walked side by side for as long as their names agree.
        int member = nextToken(after, opensAfter + 1);
        while (after[member] != '}' && !restIsSame(old, member)) {
            int nameEnd = endOfText(after, member);
            if (!repeats(old, member, nameEnd)) {
                break;
            }
            int end = endOfValue(after, nameEnd);
            if (repeats(old, member, end + 1)) {
                old += end - member;
            } else {
                int oldNameEnd = old + nameEnd - member;
                compareMember(member, nameEnd, end, nextToken(before, oldNameEnd));
                old = endOfValue(before, oldNameEnd);
            }
            old = nextToken(before, old);
            member = nextToken(after, end);
        }
        if ((before[old] != '}' || after[member] != '}') && !restIsSame(old, member)) {
            compareByName(old, member);
        }
        if (patch.size() == start) {
            return false;
        }
        patch.set(start, '{');
        patch.add('}');
        return true;
    }

    private void compareByName(int firstBefore, int firstAfter) {
        var oldValues = new LinkedHashMap<ByteBuffer, Integer>();
        for (int old = firstBefore; before[old] != '}'; old = nextToken(before, endOfValue(before, old))) {
            int nameEnd = endOfText(before, old);
            oldValues.put(ByteBuffer.wrap(before, old, nameEnd - old), nextToken(before, nameEnd));
        }
        for (int member = firstAfter; after[member] != '}'; ) {
            int nameEnd = endOfText(after, member);
            int end = endOfValue(after, nameEnd);
            Integer oldValue = oldValues.remove(ByteBuffer.wrap(after, member, nameEnd - member));
            compareMember(member, nameEnd, end, oldValue == null ? ABSENT : oldValue);
            member = nextToken(after, end);
        }
        for (ByteBuffer name : oldValues.keySet()) {
            writeName(before, name.position(), name.limit());
            patch.add(NULL);
        }
    }

    private void compareMember(int member, int nameEnd, int end, int oldValue) {
        int start = patch.size();
        int value = nextToken(after, nameEnd);
        writeName(after, member, nameEnd);
        if (oldValue != ABSENT && before[oldValue] == '{' && after[value] == '{') {
            if (!compareObjects(oldValue, value)) {
                patch.cutTo(start);
            }
        } else if (oldValue != ABSENT
                && Arrays.equals(before, oldValue, endOfValue(before, oldValue), after, value, end)) {
            patch.cutTo(start);
        } else {
            patch.add(after, value, end);
        }
    }

    private boolean restIsSame(int old, int member) {
        return after.length - member <= sameEnd && after.length - member == before.length - old;
    }

    /** In whole blocks, which compare quickly. */
    private static int sameEnd(byte[] one, byte[] other) {
        int length = BLOCK;
        while (length <= Math.min(one.length, other.length)) {
            int inOne = one.length - length;
            int inOther = other.length - length;
            if (!Arrays.equals(one, inOne, inOne + BLOCK, other, inOther, inOther + BLOCK)) {
                break;
            }
            length += BLOCK;
        }
        return length - BLOCK;
    }

    private boolean repeats(int old, int from, int to) {
        return Arrays.equals(before, old, Math.min(before.length, old + to - from), after, from, to);
    }

    /** With a comma before it, of which an object's first becomes its opening brace. */
    private void writeName(byte[] json, int from, int to) {
        patch.add(',').add(json, from, to).add(':');
    }

    private static int nextToken(byte[] json, int from) {
        int at = from;
        while (json[at] == ',' || json[at] == ':' || json[at] <= ' ') {
            at++;
        }
        return at;
    }

    /** The place after the closing quote. */
    private static int endOfText(byte[] json, int openingQuote) {
        int at = openingQuote + 1;
        while (json[at] != '"') {
            at += json[at] == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    /** The place of the comma or brace that ends the member in which {@code from} lies. */
    private static int endOfValue(byte[] json, int from) {
        int depth = 0;
        int at = from;
        while (true) {
            byte next = json[at];
            if (next == '"') {
                at = endOfText(json, at);
                continue;
            }
            if (depth == 0 && (next == ',' || next == '}')) {
                return at;
            }
            if (next == '{' || next == '[') {
                depth++;
            } else if (next == '}' || next == ']') {
                depth--;
            }
            at++;
        }
    }
}
