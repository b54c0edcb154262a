package hunch.app;

import hunch.app.cli.Cli;
import hunch.app.cli.Context;
import hunch.app.messages.Messages;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;

/** The entry point. Not an Application, or JavaFX would start for the terminal too. */
public final class Main {
    private Main() {}

    @SuppressWarnings("SystemConsoleNull") // Null without a terminal on the supported JDKs, 17 and 25.
    public static void main(String[] args) {
        // A console has its own encoding, which on Windows is not the system's. Files and pipes get UTF-8.
        Console console = System.console();
        Charset charset = console == null ? StandardCharsets.UTF_8 : console.charset();
        // Not System.out, which would hide a closed pipe or a full disk.
        var out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, charset);
        var err = new PrintWriter(System.err, true, charset);
        var in = new InputStreamReader(System.in, charset);
        var context =
                new Context(new Messages(), () -> Clock.system(ZoneId.systemDefault()), in, out, err, Startup::open);
        System.exit(Cli.run(List.of(args), context));
    }
}
