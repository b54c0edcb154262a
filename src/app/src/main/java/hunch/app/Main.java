package hunch.app;

import hunch.app.messages.Messages;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.ZoneId;

/** The entry point. Not an Application, or JavaFX would start for the terminal too. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Charset screen = charsetOf("stdout");
        // Not System.out, which would hide a closed pipe or a full disk.
        var out = new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), screen));
        var err = new PrintWriter(new OutputStreamWriter(System.err, charsetOf("stderr")), true);
        var in = new InputStreamReader(System.in, screen);

        System.exit(new Program(new Messages(), Clock.system(ZoneId.systemDefault()), in, out, err).run(args));
    }

    /** A console's own encoding, which on Windows is not the system's. Files, pipes and the C locale get UTF-8. */
    private static Charset charsetOf(String stream) {
        String name = System.getProperty(stream + ".encoding", System.getProperty("sun." + stream + ".encoding"));
        Charset own = name != null && Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.UTF_8;
        return own.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : own;
    }
}
