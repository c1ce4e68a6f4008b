package dev.meanwhile.internal.asset.blobs;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.ChunkWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.sql.Timestamp;
import java.time.Clock;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The one class that knows where bytes are kept. It holds no connection while it waits for a client. */
@Component
public class BlobStore {
    public record Blob(long id, String sha256, long size) {}

    private record Chunk(long blobId, long start) {}

    /** Part of the stored format. */
    private static final int CHUNK_SIZE = 256 << 10;

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Cache<Chunk, byte[]> recent;

    BlobStore(JdbcClient jdbc, Clock clock, BlobSettings settings) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.recent = Caffeine.newBuilder()
                .maximumWeight(settings.cache().toBytes())
                .weigher((Chunk chunk, byte[] bytes) -> Math.max(bytes.length, 1 << 10))
                .build();
    }

    /** Whether the blob is new. Nothing stays of an upload that fails or has another hash. */
    public boolean put(String sha256, InputStream source) throws IOException {
        long id = jdbc.sql("insert into blob (touched_at) values (?) returning id")
                .param(now())
                .query(Long.class)
                .single();
        boolean isNew = false;
        try {
            MessageDigest digest = Sha256.digest();
            long size = writeChunks(id, new DigestInputStream(source, digest));
            String actual = HexFormat.of().formatHex(digest.digest());
            if (!actual.equals(sha256)) {
                throw Problem.invalid(
                        "hash_mismatch", "The " + size + " bytes have the hash " + actual + ", not " + sha256 + ".");
            }
            isNew = complete(id, sha256, size);
            return isNew;
        } finally {
            if (!isNew) {
                jdbc.sql("delete from blob where id = ? and sha256 is null")
                        .param(id)
                        .update();
            }
        }
    }

    /** The sizes of those that exist. Each is now as safe from collection as if it had just been uploaded. */
    public Map<String, Long> keep(Collection<String> hashes) {
        return jdbc.sql("""
                        update blob set touched_at = ?
                        where id in (select id from blob where sha256 in (select unnest(?::text[]))
                                     order by id for no key update)
                        returning id, sha256, size""").params(now(), hashes.toArray(String[]::new)).query(Blob.class).list().stream()
                .collect(Collectors.toMap(Blob::sha256, Blob::size));
    }

    /** Throws a 404 if there is none. */
    public Blob require(String sha256) {
        return jdbc.sql("select id, sha256, size from blob where sha256 = ?")
                .param(sha256.toLowerCase(Locale.ROOT))
                .query(Blob.class)
                .optional()
                .orElseThrow(() -> Problem.notFound("blob_not_found", "There is no blob " + Quoted.of(sha256) + "."));
    }

    /** For blobs that are known to be small. */
    public byte[] read(String sha256) {
        Blob blob = require(sha256);
        ByteBuffer whole = ByteBuffer.allocate(Math.toIntExact(blob.size()));
        while (whole.hasRemaining()) {
            whole.put(load(new Chunk(blob.id(), whole.position())));
        }
        return whole.array();
    }

    /** Writes the bytes from {@code from} up to, and not including, {@code to}. */
    public void copy(Blob blob, long from, long to, OutputStream out) throws IOException {
        long position = from;
        while (position < to) {
            int offset = (int) (position % CHUNK_SIZE);
            var chunk = new Chunk(blob.id(), position - offset);
            position += ChunkWriter.write(() -> chunk(chunk), offset, to - position, out);
        }
    }

    private byte[] chunk(Chunk chunk) {
        byte[] bytes = recent.getIfPresent(chunk);
        if (bytes == null) {
            bytes = load(chunk);
            recent.put(chunk, bytes);
        }
        return bytes;
    }

    private byte[] load(Chunk chunk) {
        return jdbc.sql("select bytes from blob_chunk where blob_id = ? and start = ?")
                .params(chunk.blobId(), chunk.start())
                .query((row, number) -> row.getBytes(1))
                .optional()
                .orElseThrow(() -> Problem.notFound("blob_not_found", "The blob has just been collected."));
    }

    private long writeChunks(long id, InputStream source) throws IOException {
        long size = 0;
        for (byte[] bytes = source.readNBytes(CHUNK_SIZE); bytes.length > 0; bytes = source.readNBytes(CHUNK_SIZE)) {
            jdbc.sql("""
                            with alive as (update blob set touched_at = ? where id = ? returning id)
                            insert into blob_chunk select id, ?, ? from alive""").params(now(), id, size, bytes).update();
            size += bytes.length;
        }
        return size;
    }

    private boolean complete(long id, String sha256, long size) {
        if (!keep(List.of(sha256)).isEmpty()) {
            return false;
        }
        try {
            int rows = jdbc.sql("update blob set sha256 = ?, size = ?, touched_at = ? where id = ?")
                    .params(sha256, size, now(), id)
                    .update();
            if (rows == 0) {
                throw Problem.unavailable("upload_abandoned", "The upload stood still for too long. Send it again.");
            }
            return true;
        } catch (DuplicateKeyException uploadedMeanwhile) {
            return false;
        }
    }

    private Timestamp now() {
        return Timestamp.from(clock.instant());
    }
}
