package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.ChunkWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.Enumeration;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A save and the means to read it. Each chunk is a query of its own, so a slow reader holds no connection. */
public final class StoredSave {
    private final JdbcClient jdbc;
    private final Save save;
    private final byte[] head;

    StoredSave(JdbcClient jdbc, Save save, byte[] head) {
        this.jdbc = jdbc;
        this.save = save;
        this.head = head;
    }

    public Save save() {
        return save;
    }

    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
    public InputStream bytes() {
        return new SequenceInputStream(new Enumeration<InputStream>() {
            private long start;

            @Override
            public boolean hasMoreElements() {
                return start < save.size();
            }

            @Override
            public InputStream nextElement() {
                byte[] chunk = chunkAt(start);
                start += chunk.length;
                return new ByteArrayInputStream(chunk);
            }
        });
    }

    void writeTo(OutputStream out) throws IOException {
        for (long start = 0; start < save.size(); ) {
            long chunkStart = start;
            start += ChunkWriter.write(() -> chunkAt(chunkStart), 0, save.size() - start, out);
        }
    }

    private byte[] chunkAt(long start) {
        if (start == 0) {
            return head;
        }
        return jdbc.sql("select bytes from save_chunk where save_id = ? and start = ?")
                .params(save.id(), start)
                .query((row, index) -> row.getBytes(1))
                .optional()
                .orElseThrow(() -> Problem.notFound("version_not_found", "The version was removed while it was read."));
    }
}
