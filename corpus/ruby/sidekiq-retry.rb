require "openai"

class SummaryJob
  include Sidekiq::Job
  sidekiq_options retry: 5

  def perform(messages)
    OpenAI::Client.new.chat(parameters: { model: "gpt-4o", messages: messages }) # expect: sound
  end
end
