package dev.meanwhile.internal.launcher.load;

/** Says that it is ready and follows the ball, so that a match lasts minutes as people's do. */
final class PongCommands implements CommandSource {
    private static final int LONGEST_MOVE = 18;

    private String latest = "";
    private int seat;
    private boolean readyWanted;
    private boolean readySent;

    @Override
    public void see(String frame) {
        latest = frame;
        if (frame.contains("\"you\":")) {
            seat = number(frame, "\"seat\":", 0);
            readySent = false;
        }
        if (frame.contains("\"phase\":")) {
            readyWanted = !frame.contains("\"phase\":\"playing\"");
            readySent &= readyWanted;
        }
    }

    @Override
    public String next() {
        if (readyWanted && !readySent) {
            readySent = true;
            return "{\"type\":\"ready\"}";
        }
        int behind = number(latest, "\"ball\":[", seat < 2 ? 1 : 0) - number(latest, "\"paddles\":[", seat);
        return "{\"type\":\"move\",\"delta\":" + Math.max(-LONGEST_MOVE, Math.min(LONGEST_MOVE, behind)) + "}";
    }

    /** Of the whole numbers after this text; 0 if it is not there. Parsing each frame would make the bots the limit. */
    private static int number(String frame, String after, int index) {
        int found = frame.indexOf(after);
        if (found < 0) {
            return 0;
        }
        int start = found + after.length();
        for (int skipped = 0; skipped < index; skipped++) {
            start = frame.indexOf(',', start) + 1;
        }
        int end = start;
        while (Character.isDigit(frame.charAt(end))) {
            end++;
        }
        return Integer.parseInt(frame, start, end, 10);
    }
}
