import androidx.work.CoroutineWorker
import com.google.ai.client.generativeai.GenerativeModel

class Summarise(context: Context, params: WorkerParameters, val model: GenerativeModel) : CoroutineWorker(context, params) {
    // WorkManager backs off by default and never gives up.
    override suspend fun doWork(): Result {
        return try {
            model.generateContent("Summarise the day") // expect: warning
            Result.success()
        } catch (e: Exception) {
            Result.retry()
        }
    }
}
