package dev.meanwhile.games.plaza;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.Asset;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The asset {@code plaza/words.txt}: words and phrases to mask. Only whole words match, whatever their case, accents or
 * invisible characters.
 */
final class WordList {

    static final Asset<WordList> FILE = new Asset<>("plaza/words.txt", WordList::parse);

    private static final int MAX_ENTRY_LENGTH = 100;

    /** Chinese and Japanese put no spaces between words, so each of their characters counts as one. */
    private static final String UNSPACED = "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]";

    private static final String LETTER = "[\\p{L}\\p{N}&&[^" + UNSPACED + "]]";
    private static final Pattern WORD = Pattern.compile(UNSPACED + "|" + LETTER + "[" + LETTER + "\\p{M}\\p{Cf}]*");
    private static final Pattern DECORATION = Pattern.compile("[\\p{InCombiningDiacriticalMarks}\\p{Cf}]");
    private static final Pattern SEPARATOR = Pattern.compile("[,;:\\t]");

    /** Symbols are refused, since an entry such as {@code a$$} would be read as the word "a". */
    private static final Pattern ENTRY = Pattern.compile("[\\p{L}\\p{N}\\p{M}\\p{Cf}\\p{Zs}'’\"-]*");

    private final Set<String> phrases = new HashSet<>();

    /** Every phrase's first word, first two words and so on, so that masking never looks further than it must. */
    private final Set<String> beginnings = new HashSet<>();

    private WordList() {}

    private static WordList parse(byte[] file) {
        var list = new WordList();
        List<String> lines = new String(file, UTF_8).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            for (String entry : SEPARATOR.split(lines.get(i).split("#", 2)[0], -1)) {
                if (entry.length() > MAX_ENTRY_LENGTH || !ENTRY.matcher(entry).matches()) {
                    throw new IllegalArgumentException(
                            "line " + (i + 1) + ": the file must be UTF-8, and an entry up to " + MAX_ENTRY_LENGTH
                                    + " letters, digits, spaces, hyphens and apostrophes");
                }
                list.add(entry);
            }
        }
        return list;
    }

    private void add(String entry) {
        String phrase = "";
        for (MatchResult word : WORD.matcher(entry).results().toList()) {
            phrase = extended(phrase, word);
            beginnings.add(phrase);
        }
        phrases.add(phrase);
    }

    /** The text with an asterisk for each character of a listed word. */
    String mask(String text) {
        List<MatchResult> words = WORD.matcher(text).results().toList();
        char[] masked = text.toCharArray();
        for (int first = 0; first < words.size(); first++) {
            String phrase = "";
            for (int last = first; last < words.size(); last++) {
                phrase = extended(phrase, words.get(last));
                if (!beginnings.contains(phrase)) {
                    break;
                }
                if (phrases.contains(phrase)) {
                    words.subList(first, last + 1).forEach(word -> Arrays.fill(masked, word.start(), word.end(), '*'));
                }
            }
        }
        return new String(masked);
    }

    private static String extended(String phrase, MatchResult word) {
        String decomposed = Normalizer.normalize(word.group(), Normalizer.Form.NFKD);
        return phrase + " " + DECORATION.matcher(decomposed).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
