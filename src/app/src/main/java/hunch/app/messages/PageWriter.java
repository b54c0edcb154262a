package hunch.app.messages;

import hunch.app.model.AssignmentPage;
import hunch.app.service.school.PageFile;
import hunch.core.guess.Alphabet;
import hunch.core.guess.DataFiles;
import hunch.core.guess.Rules;
import hunch.core.guess.WordScale;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Puts an assignment's web page together from what src/web has built. All that people typed goes in as text. */
public final class PageWriter {
    private static final String PARTS = "/hunch/app/page/";

    private PageWriter() {}

    /** Blocks. */
    public static void save(AssignmentPage page, Path file) throws IOException {
        var messages = new Messages(page.language(), page.language().locale());
        Rules rules = page.assignment().rules();
        String title = page.title().isEmpty() ? messages.about(rules).text("game") : page.title();
        Document view = Jsoup.parse(BundledText.text(PARTS + "page.html"));
        view.outputSettings().prettyPrint(false);
        view.expectFirst("html").attr("lang", page.language().id());
        view.title(title);
        view.expectFirst("h1").text(title);
        view.expectFirst("#instructions").text(page.instructions());
        view.expectFirst("#summary").text(messages.about(rules).summary());
        view.expectFirst("#notices").text(BundledText.text(PARTS + "NOTICES"));
        view.select("[data-text]").forEach(label -> label.text(messages.text(label.attr("data-text"))));

        String script = BundledText.text(PARTS + "page.js") + "main();";
        // A browser drops carriage returns before it takes a hash.
        String loader = BundledText.text(PARTS + "loader.js").replace("\r", "");
        String style = (colours("light", BundledText.text("/css/light.css"))
                        + colours("dark", BundledText.text("/css/dark.css"))
                        + BundledText.text(PARTS + "page.css"))
                .replace("\r", "");
        view.head()
                .appendElement("meta")
                .attr("http-equiv", "Content-Security-Policy")
                .attr(
                        "content",
                        "default-src 'none'; script-src " + hash(loader) + " " + hash(script) + "; style-src "
                                + hash(style) + "; base-uri 'none'; form-action 'none'");
        embed(view.head(), "style", style);
        embed(view.body(), "script", loader);
        PageFile.put(view, "script", Base64.getEncoder().encodeToString(gzip(script)));
        PageFile.put(view, "messages", namedIn(script, messages.bundle()));
        if (rules.scale() instanceof WordScale words && words.alphabet() == Alphabet.EN) {
            addDictionary(view);
        }
        PageFile.write(page, view, file);
    }

    private static void addDictionary(Document view) {
        PageFile.put(view, "dictionary", Base64.getEncoder().encodeToString(DataFiles.packedDictionary()));
        PageFile.put(view, "meanings", DataFiles.meanings());
        view.expectFirst("#notices").appendText(BundledText.text(PARTS + "NOTICES-dictionary"));
    }

    /** The messages whose key, or whose family's key, stands in the script. */
    private static String namedIn(String script, ResourceBundle bundle) {
        Set<String> names = Pattern.compile("\"([a-z][\\w.]*?)\\.?(?=\")")
                .matcher(script)
                .results()
                .map(name -> name.group(1))
                .collect(Collectors.toSet());
        return bundle.keySet().stream()
                .filter(key -> Stream.iterate(
                                key,
                                name -> !name.isEmpty(),
                                name -> name.substring(0, Math.max(0, name.lastIndexOf('.'))))
                        .anyMatch(names::contains))
                .filter(key -> !bundle.getString(key).contains("\n"))
                .sorted()
                .map(key -> key + "=" + bundle.getString(key))
                .collect(Collectors.joining("\n"));
    }

    private static String colours(String scheme, String theme) {
        return "@media (prefers-color-scheme: " + scheme + ") {"
                + theme.replace(".root", ":root").replace(" -hunch", " --hunch") + "}\n";
    }

    private static void embed(Element parent, String tag, String source) {
        parent.appendElement(tag).appendChild(new DataNode(source));
    }

    private static byte[] gzip(String text) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return packed.toByteArray();
    }

    private static String hash(String source) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(source.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
