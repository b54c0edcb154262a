package hunch.core.challenge;

import hunch.core.guess.Rules;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Short codes that give the same game on any machine and in every later release. */
public final class ChallengeCode {
    private static final Pattern START = Pattern.compile("(?<![\\p{L}\\p{N}])(?<![\\p{L}\\p{N}]-)[\\p{L}\\p{N}]");
    private static final Pattern LOOKS_LIKE_ONE = Pattern.compile(
            "(?<![\\p{L}\\p{N}-])(?=\\S*[\\dA-Z]\\S*[\\dA-Z])\\p{Alnum}{4,6}(?:-\\p{Alnum}{4,7})++(?:-\\p{Alnum}+)?");

    private ChallengeCode() {}

    /** Returns whether rounds under these rules have codes. Those on an own word list have none. */
    public static boolean canCarry(Rules rules) {
        return rules.ownList().isEmpty();
    }

    /**
     * Returns what the first code in a text stands for. Case, spaces, dashes and the words around it do not matter.
     *
     * @throws RefusedException if the text holds no code
     */
    public static Challenge find(String text) {
        String clean = Typed.clean(text);
        Matcher starts = START.matcher(clean);
        while (starts.find()) {
            Optional<CodeText.Found> found = CodeText.CHALLENGE.at(clean, starts.start());
            if (found.isPresent()) {
                return CodeLayout.unpack(found.get().number());
            }
        }
        // The refusal is about the part that was meant as the code, not about the words around it.
        Matcher meant = LOOKS_LIKE_ONE.matcher(clean);
        return CodeLayout.unpack(CodeText.CHALLENGE.read(meant.find() ? meant.group() : clean));
    }
}
