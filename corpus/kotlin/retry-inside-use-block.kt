import okhttp3.*

suspend fun embed(client: OkHttpClient, body: RequestBody): String? {
    var tries = 0
    while (tries < 3) {
        try {
            val request = Request.Builder().url("https://api.openai.com/v1/embeddings").post(body).build()
            client.newCall(request).execute().use { reply -> // expect: info
                if (!reply.isSuccessful) throw Exception("refused")
                return reply.body?.string()
            }
        } catch (e: Exception) {
            tries++
        }
    }
    return null
}
