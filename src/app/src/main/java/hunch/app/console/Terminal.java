package hunch.app.console;

import hunch.app.messages.Messages;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.Locale;
import java.util.function.Function;

/** Prints lines and reads the player's answers. */
public final class Terminal {
    /** Unwinds a game when the player types quit, or the other end has gone. */
    static final class Quit extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final String QUIT = "quit";

    private final Reader in;
    private final PrintWriter out;
    private final Messages messages;

    public Terminal(Reader in, PrintWriter out, Messages messages) {
        this.in = new BufferedReader(in);
        this.out = out;
        this.messages = messages;
    }

    void say(String line) {
        out.println(line);
        // This flushes too, so a prompt shows through a pipe before its answer is awaited.
        if (out.checkError()) {
            throw new Quit();
        }
    }

    /** Asks until the reader takes the answer, and says why each time that it refuses. */
    <T> T ask(String prompt, Function<String, T> reader) {
        while (true) {
            say(prompt);
            String line = readLine();
            try {
                if (word(line).equals(QUIT)) {
                    throw new Quit();
                }
                // Quit is also a word that can be guessed.
                return reader.apply(word(line).equals('"' + QUIT + '"') ? QUIT : line);
            } catch (RefusedException refused) {
                say(messages.problems().of(refused.refusal()));
            }
        }
    }

    boolean confirm(String question) {
        return ask(question, line -> word(line).matches(messages.text("console.yesPattern")));
    }

    /** The line in lower case, which may be empty; only one that is too long is refused. */
    static String word(String line) {
        try {
            return Typed.clean(line).toLowerCase(Locale.ROOT);
        } catch (RefusedException refused) {
            if (refused.refusal() instanceof Refusal.Empty) {
                return "";
            }
            throw refused;
        }
    }

    // Keeps just enough of a huge line for it to be refused.
    private String readLine() {
        var line = new StringBuilder();
        try {
            int next = in.read();
            if (next < 0) {
                throw new Quit();
            }
            for (; next >= 0 && next != '\n'; next = in.read()) {
                if (line.length() <= Typed.MAX_LENGTH) {
                    line.append((char) next);
                }
            }
        } catch (IOException gone) {
            throw new Quit();
        }
        return line.toString();
    }
}
