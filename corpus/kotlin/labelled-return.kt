import okhttp3.*

fun request(body: RequestBody) =
    Request.Builder().url("https://api.openai.com/v1/embeddings").post(body).build()

// `return@use` leaves only the block, so a refusal goes round.
fun embed(client: OkHttpClient, body: RequestBody): String {
    while (true) {
        client.newCall(request(body)).execute().use { reply -> // expect: warning
            if (!reply.isSuccessful) return@use
            return reply.body!!.string()
        }
    }
}

fun embedOnce(client: OkHttpClient, body: RequestBody): String? {
    while (true) {
        client.newCall(request(body)).execute().use { reply ->
            if (!reply.isSuccessful) return null
            return reply.body!!.string()
        }
    }
}
