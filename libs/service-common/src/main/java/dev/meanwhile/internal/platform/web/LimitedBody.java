package dev.meanwhile.internal.platform.web;

import dev.meanwhile.internal.platform.problems.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.util.unit.DataSize;

/** A request body that throws a 413 past its limit and a 400 if it is cut off. */
public final class LimitedBody extends InputStream {

    private static final String CUT_OFF = "body_cut_off";

    private final InputStream source;
    private final long limit;
    private final String what;
    private long count;

    LimitedBody(InputStream source, long declaredLength, DataSize limit, String what) {
        this.source = source;
        this.limit = limit.toBytes();
        this.what = what;
        check(declaredLength);
    }

    /** The raw bytes, whatever their content type. {@code what} starts the refusal's sentence, as in "A save". */
    public static InputStream of(HttpServletRequest request, DataSize limit, String what) throws IOException {
        return new LimitedBody(request.getInputStream(), request.getContentLengthLong(), limit, what);
    }

    public static boolean wasCutOff(Throwable failure) {
        return NestedExceptionUtils.getMostSpecificCause(failure) instanceof Problem problem
                && problem.code().equals(CUT_OFF);
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        try {
            int read = source.read(buffer, offset, length);
            count += Math.max(0, read);
            check(count);
            return read;
        } catch (IOException e) {
            throw Problem.malformed(CUT_OFF, "The body stopped arriving after " + count + " bytes.");
        }
    }

    private void check(long length) {
        if (length > limit) {
            throw Problem.tooLarge(what, limit);
        }
    }
}
