package hunch.app;

import hunch.app.text.Words;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.time.Clock;
import java.time.ZoneId;

/** The entry point. Not an Application, or JavaFX would start for the terminal too. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Charset terminal = Charset.defaultCharset();
        // Not System.out, which would hide a closed pipe or a full disk.
        var out = new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), terminal));
        var err = new PrintWriter(new OutputStreamWriter(System.err, terminal), true);

        System.exit(new Program(
                        new Words(),
                        Clock.system(ZoneId.systemDefault()),
                        new InputStreamReader(System.in, terminal),
                        out,
                        err)
                .run(args));
    }
}
