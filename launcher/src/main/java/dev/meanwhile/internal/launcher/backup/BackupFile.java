package dev.meanwhile.internal.launcher.backup;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.launcher.Failure;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A backup that has been read to its end and found whole, and that this release can restore. */
record BackupFile(ZipFile zip, Manifest manifest) implements AutoCloseable {

    static BackupFile open(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new Failure("There is no file " + file + ": give the path of a backup.");
        }
        try {
            Manifest manifest = check(file);
            return new BackupFile(new ZipFile(file.toFile()), manifest);
        } catch (ZipException | EOFException | JacksonException e) {
            throw new Failure(file + " is damaged, or is no backup (" + e.getMessage() + "): use another copy.");
        }
    }

    InputStream rows(String schema, String table) throws IOException {
        return zip.getInputStream(entry(zip, Manifest.entry(schema, table)));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private static Manifest check(Path file) throws IOException {
        try (var zip = new ZipFile(file.toFile())) {
            checkSum(zip, Manifest.ENTRY);
            JsonNode json = JsonMapper.shared().readTree(zip.getInputStream(entry(zip, Manifest.ENTRY)));
            if (json.path("format").asInt(0) > Manifest.FORMAT) {
                throw newer(file);
            }
            if (!json.path("schemas").findValuesAsString("name").containsAll(BackupTransaction.SCHEMAS)) {
                throw new ZipException("its manifest does not list the services");
            }
            Manifest manifest = Json.STRICT.treeToValue(json, Manifest.class);
            for (Manifest.Schema schema : manifest.schemas()) {
                if (!Migrations.areKnown(schema)) {
                    throw newer(file);
                }
                for (String table : schema.tables()) {
                    checkSum(zip, Manifest.entry(schema.name(), table));
                }
            }
            return manifest;
        }
    }

    /** {@link ZipFile} itself compares no checksum. */
    private static void checkSum(ZipFile zip, String name) throws IOException {
        ZipEntry entry = entry(zip, name);
        try (var content = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            content.transferTo(OutputStream.nullOutputStream());
            if (content.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(name + " has the wrong checksum");
            }
        }
    }

    private static ZipEntry entry(ZipFile zip, String name) throws ZipException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("it has no " + name);
        }
        return entry;
    }

    private static Failure newer(Path file) {
        return new Failure(file + " was written by a newer release of Meanwhile: restore it with that release.");
    }
}
