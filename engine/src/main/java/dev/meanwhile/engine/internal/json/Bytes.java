package dev.meanwhile.engine.internal.json;

import java.util.Arrays;

/** JSON in the making. Unlike a {@code ByteArrayOutputStream}, it takes no lock and can be cut back. */
public final class Bytes {
    private byte[] bytes;
    private int size;

    public Bytes(int capacity) {
        bytes = new byte[capacity];
    }

    public int size() {
        return size;
    }

    public void cutTo(int length) {
        size = length;
    }

    public Bytes add(char mark) {
        makeRoom(1);
        bytes[size++] = (byte) mark;
        return this;
    }

    public Bytes add(long number) {
        return addAscii(Long.toString(number));
    }

    public Bytes add(byte[] json) {
        return add(json, 0, json.length);
    }

    public Bytes add(byte[] json, int from, int to) {
        makeRoom(to - from);
        System.arraycopy(json, from, bytes, size, to - from);
        size += to - from;
        return this;
    }

    public Bytes addAscii(String text) {
        makeRoom(text.length());
        for (int i = 0; i < text.length(); i++) {
            bytes[size + i] = (byte) text.charAt(i);
        }
        size += text.length();
        return this;
    }

    public void set(int index, char mark) {
        bytes[index] = (byte) mark;
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
        }
    }
}
