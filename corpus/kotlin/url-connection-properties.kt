import java.net.HttpURLConnection
import java.net.URL

fun ask(payload: ByteArray): String? {
    for (attempt in 1..3) {
        val link = URL("https://api.openai.com/v1/chat/completions").openConnection() as HttpURLConnection // expect: info
        link.requestMethod = "POST"
        link.outputStream.use { it.write(payload) }
        if (link.responseCode == 200) {
            return link.inputStream.bufferedReader().readText()
        }
    }
    return null
}
