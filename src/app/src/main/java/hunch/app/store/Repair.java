package hunch.app.store;

import hunch.app.model.Player;
import hunch.app.model.StorageProblem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Puts a sound history in the place of one that is damaged or missing. A kill on the way loses nothing. */
final class Repair {
    private static final int PAGE_BYTES = 4096;
    private static final int PAGE_COUNT_AT = 28;

    private final DataFolder folder;
    private final Path file;
    private final Backup backup;

    Repair(DataFolder folder, Path file, Backup backup) {
        this.folder = folder;
        this.file = file;
        this.backup = backup;
    }

    /** Also makes a new history. That appears whole or not at all, so an empty file always means damage. */
    void run() throws IOException, SQLException {
        folder.runExclusively(() -> {
            // Another copy of Hunch may have been here meanwhile.
            if (Files.notExists(file)) {
                create();
            } else if (!isSound(file)) {
                replaceDamaged();
            }
        });
    }

    static boolean isSound(Path file) throws SQLException {
        try (Sql sql = Sql.readOnly(file)) {
            return Schema.isSound(sql);
        }
    }

    private void create() throws IOException, SQLException {
        try (Sql fresh = Sql.inMemory()) {
            Schema.upgrade(fresh);
            boolean hadCopy = backup.exists();
            StorageProblem.Loss loss = restore(fresh, Tables.ALL);
            install(fresh);
            if (hadCopy) {
                folder.report(new StorageProblem(StorageProblem.Kind.MISSING, file, 0, "", loss));
            }
        }
    }

    private void replaceDamaged() throws IOException, SQLException {
        try (Sql fresh = Sql.inMemory()) {
            List<Table> incomplete = rescue(fresh);
            int games = (int) fresh.number("SELECT count(*) FROM (" + Tables.fromEachGameTable("id", "1") + ")");
            StorageProblem.Loss loss = restore(fresh, incomplete);
            Path aside = folder.asideName(file);
            WholeFile.build(aside, file, temporary -> Files.write(temporary, Files.readAllBytes(file)));
            try {
                install(fresh);
            } catch (IOException inUse) {
                Files.delete(aside);
                throw inUse;
            }
            folder.report(new StorageProblem(
                    games == 0 ? StorageProblem.Kind.SET_ASIDE : StorageProblem.Kind.SALVAGED,
                    aside,
                    games,
                    "",
                    incomplete.isEmpty() ? null : loss));
        }
    }

    // The first page says where the tables begin. The copy's says the same, so it can stand in for a lost one.
    private List<Table> rescue(Sql empty) throws IOException, SQLException {
        if (!backup.exists() || Files.size(file) <= PAGE_BYTES || hasFirstPage()) {
            return Salvage.copyDamaged(file, empty);
        }
        Path patched = WholeFile.temporaryBeside(file);
        try {
            Files.copy(file, patched);
            try (InputStream copy = Files.newInputStream(backup.file());
                    FileChannel out = FileChannel.open(patched, StandardOpenOption.WRITE)) {
                // With no count of pages, SQLite goes by the size of the file.
                byte[] page = Arrays.copyOf(copy.readNBytes(PAGE_BYTES), PAGE_BYTES);
                out.write(ByteBuffer.wrap(page).putInt(PAGE_COUNT_AT, 0), 0);
            }
            return Salvage.copyDamaged(patched, empty);
        } finally {
            Files.deleteIfExists(patched);
        }
    }

    private boolean hasFirstPage() throws SQLException {
        try (Sql sql = Sql.readOnly(file)) {
            sql.execute("PRAGMA writable_schema = ON");
            Schema.tables(sql);
            return true;
        } catch (SQLException fault) {
            if (SqlFault.of(fault).isOutside()) {
                throw fault;
            }
            return false;
        }
    }

    /** Adds from the copy what these tables lack. */
    private StorageProblem.Loss restore(Sql fresh, List<Table> incomplete) throws IOException, SQLException {
        boolean restores = backup.exists() && isSound(backup.file());
        if (restores) {
            try (Sql file = Sql.immutable(backup.file());
                    Sql copy = Sql.inMemory()) {
                Salvage.copySound(file, copy);
                addFrom(copy, fresh, incomplete);
            }
        }
        PlayerRepository.addMissing(fresh);
        PlayerRepository.addFirstIfNone(fresh);
        RoundWriter.regrade(fresh);
        return new StorageProblem.Loss(
                incomplete.stream().map(Table::content).collect(Collectors.toCollection(TreeSet::new)),
                restores ? backup.time() : null);
    }

    private static void addFrom(Sql copy, Sql fresh, List<Table> incomplete) throws SQLException {
        if (incomplete.contains(PlayerRepository.TABLE)) {
            // One with no name or picture may only stand in for a player who is lost.
            fresh.execute("DELETE FROM player WHERE name = '' AND picture = ''");
        }
        for (Table table : Tables.ALL) {
            if (table.holdsGames()) {
                for (String token : table.unreadableTokens(fresh)) {
                    String same = " FROM " + table.name() + " WHERE token = " + token;
                    if (copy.number("SELECT count(*)" + same) > 0) {
                        fresh.execute("DELETE" + same);
                    }
                }
            }
            // Games are only ever deleted on purpose, and then from the copy too, so none can come back wrongly.
            if (table.holdsGames() || incomplete.contains(table)) {
                Salvage.addMissing(copy, fresh, table);
            }
        }
        for (Player player : PlayerRepository.all(fresh)) {
            FirstAttempts.settle(fresh, player.id());
        }
    }

    private void install(Sql fresh) throws IOException, SQLException {
        byte[] bytes = fresh.toBytes();
        // SQLite would play a journal of the old file back into the new one.
        Files.deleteIfExists(folder.resolve(file.getFileName() + "-journal"));
        WholeFile.build(file, Files.exists(file) ? file : backup.file(), temporary -> Files.write(temporary, bytes));
    }
}
