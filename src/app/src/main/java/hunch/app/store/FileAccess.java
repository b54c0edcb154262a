package hunch.app.store;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;

/** Makes files and folders that other accounts cannot read unless they could before. */
public final class FileAccess {
    private static final Set<PosixFilePermission> OWNER = PosixFilePermissions.fromString("rwx------");

    private FileAccess() {}

    /** On Windows a folder takes the access of its parent, and a user's profile is private already. */
    public static void createPrivateFolder(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        if (isPosix(folder)) {
            Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(OWNER));
        } else {
            Files.createDirectories(folder);
        }
    }

    /** Makes an empty file with the access of the model, or the usual access if there is no model. */
    static void createLike(Path file, Path model) throws IOException {
        if (Files.notExists(model)) {
            Files.createFile(file);
        } else if (isPosix(file)) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            copyPermissions(model, file);
        } else {
            Files.createFile(file);
            copyAccessList(model, file);
        }
    }

    private static void copyPermissions(Path model, Path file) throws IOException {
        PosixFileAttributes wanted = Files.readAttributes(model, PosixFileAttributes.class);
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        try {
            if (!view.readAttributes().group().equals(wanted.group())) {
                view.setGroup(wanted.group());
            }
            view.setPermissions(wanted.permissions());
        } catch (FileSystemException notAllowed) {
            // The file stays its owner's alone or, on a stick without permissions, like every other there.
        }
    }

    private static void copyAccessList(Path model, Path file) throws IOException {
        AclFileAttributeView wanted = Files.getFileAttributeView(model, AclFileAttributeView.class);
        try {
            List<AclEntry> entries = wanted == null ? List.of() : wanted.getAcl();
            if (!entries.isEmpty()) {
                Files.getFileAttributeView(file, AclFileAttributeView.class).setAcl(entries);
            }
        } catch (FileSystemException notAllowed) {
            // A share may not let its users set access. The file then has its folder's.
        }
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
